LEFT = 0x0101010101010101
RIGHT = LEFT << 7
BOARD = (1 << 64) - 1
def sweep(statues):
  maria = 1 << 56
  while maria:
    if maria >> 7 & 1: return True
    maria |= ((maria & ~LEFT) >> 1
            | (maria & ~RIGHT) << 1)
    maria |= maria >> 8 | maria << 8
    maria &= BOARD
    maria &= ~statues
    statues <<= 8
    maria &= ~statues
  return False
