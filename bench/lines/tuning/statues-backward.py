def free(field, time, i, j):
  if j < 0 or j > 7 or i < 0 or i > 7:
    return False
  return i < time or field[i-time][j] != "S"

def main():
  field = []
  while len(field) < 8:
    field.append(input().strip())
  # good[t][i][j]: Maria survives if she is here after t turns
  good = [[[t == 8]*8 for i in range(8)] for t in range(9)]
  for t in range(7, -1, -1):
    for i in range(8):
      for j in range(8):
        if not free(field, t, i, j): continue
        for a in (i-1, i, i+1):
          for b in (j-1, j, j+1):
            if free(field, t, a, b) and good[t+1][a][b]:
              good[t][i][j] = True
  print("WIN" if good[0][7][0] else "LOSE")

main()
