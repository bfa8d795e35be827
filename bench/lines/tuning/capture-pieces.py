import sys


def main():
    data = list(map(int, sys.stdin.read().split()))
    size, total = data[0], data[1]
    half = size // 2
    pieces = [set(), set()]
    for x in range(1, size + 1):
        for y in range(1, size + 1):
            if x in (1, size) or y in (1, size):
                pieces[0 if x <= half else 1].add((x, y))

    def vacant(p):
        if min(p) < 1 or max(p) > size:
            return False
        return p not in pieces[0] and p not in pieces[1]

    def neighbours(p):
        x, y = p
        return [(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)]

    def blocked(player):
        return not any(vacant(q) for p in pieces[player] for q in neighbours(p))

    def solid(values):
        return values[-1] - values[0] == len(values) - 1

    def take(player, target, axis):
        ours = [p for p in pieces[player] if p[axis] == target[axis]]
        theirs = [p for p in pieces[1 - player] if p[axis] == target[axis]]
        allowed = [(size - 2, 1)]
        if size > 4:
            allowed += [(size - 3, 1), (size - 3, 2)]
        if (len(ours), len(theirs)) not in allowed:
            return
        a = sorted(p[1 - axis] for p in ours)
        b = sorted(p[1 - axis] for p in theirs)
        if not solid(a) or not solid(b):
            return
        if a[-1] + 1 == b[0] or b[-1] + 1 == a[0]:
            pieces[1 - player] -= set(theirs)

    loser = -1
    pos = 2
    for number in range(total):
        player = number % 2
        source = (data[pos], data[pos + 1])
        target = (data[pos + 2], data[pos + 3])
        pos += 4
        if source not in pieces[player] or not vacant(target):
            print(0)
            return
        if target not in neighbours(source):
            print(0)
            return
        pieces[player].remove(source)
        pieces[player].add(target)
        take(player, target, 0)
        take(player, target, 1)
        if blocked(0):
            loser = 0
        elif blocked(1):
            loser = 1
        elif len(pieces[0]) <= half:
            loser = 0
        elif len(pieces[1]) <= half:
            loser = 1
        if loser >= 0:
            break

    if loser < 0:
        print(1)
    else:
        print(2)
        print(["blue", "red"][loser])
    for y in range(1, size + 1):
        text = ""
        for x in range(1, size + 1):
            if (x, y) in pieces[0]:
                text += "h"
            elif (x, y) in pieces[1]:
                text += "l"
            else:
                text += "."
        print(text)


if __name__ == "__main__":
    main()
