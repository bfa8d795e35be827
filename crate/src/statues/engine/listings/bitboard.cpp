using Set = unsigned long long;
const Set LEFT = 0x0101010101010101;
const Set RIGHT = LEFT << 7;
bool sweep(Set statues) {
  Set maria = 1ULL << 56;
  while (maria) {
    if (maria >> 7 & 1) return true;
    maria |= (maria & ~LEFT) >> 1
           | (maria & ~RIGHT) << 1;
    maria |= maria >> 8 | maria << 8;
    maria &= ~statues;
    statues <<= 8;
    maria &= ~statues;
  }
  return false;
}
