/** Why the judge's verdict may not be the page's. Each is shown beside its line. */

import type { Words } from "../../shared/lang.js";

export const ARGUMENT_ORDER: Words = [
  "The result depends on which argument is evaluated first. GCC starts from the right, and the page could not do so here. Put the values in variables first.",
  "结果取决于先计算哪个参数。GCC 从右往左计算，而本页在这里无法照做。请先把各个值存入变量。",
];
export const ASSIGNMENT_ORDER: Words = [
  "Both sides of this assignment change the same thing, and compilers differ in which side comes first. Split it into two statements.",
  "这个赋值的两边会改变同一个状态，而先算哪一边因编译器而异。请拆成两条语句。",
];
export const SHORT_SIZE: Words = [
  "size_t has 64 bits on the judge and 32 in the page, and here that may show.",
  "size_t 在评测机上是 64 位，在本页中是 32 位，这里的结果可能因此不同。",
];
export const EITHER_SIZE: Words = [
  "A size that may be npos or below zero becomes a long long here. That goes wrong with a 32-bit compiler, as in the page, but not with a 64-bit one, and the judge has both.",
  "这里把可能是 npos 或小于零的 size_t 转成了 long long。用 32 位编译器（本页即是）会出错，用 64 位的则不会，而评测站两种都有。",
];
export const SHORT_LONG: Words = [
  "long has 64 bits on the judge, but on this line the page could give it only 32.",
  "long 在评测机上是 64 位，但本页在这一行只能按 32 位处理。",
];
export const FORMAT_WIDTH: Words = [
  "The format does not fit the width of its argument: %d is for int, and %lld for long long. The judge may print it well all the same.",
  "格式与参数的位宽不符：int 用 %d，long long 用 %lld。不过评测机上仍可能正常输出。",
];
export const ONLY_IN_GCC: Words = [
  "This uses a part of GCC's library, or of its processor's, that the page lacks.",
  "这里用到了 GCC 或其处理器特有的库，本页没有。",
];
export const NO_RETURN: Words = [
  "A function reached its end without returning a value. With GCC and -O2 that may crash, hang or give any value. Add the return, or make the function void.",
  "函数执行到末尾却没有返回值。GCC 开启 -O2 后，这可能导致崩溃、死循环或返回任意值。请补上 return，或把函数改为 void。",
];
export const CAUGHT: Words = [
  "An exception was thrown inside a try. The judge may catch it and go on, but in the page it ends the run.",
  "try 块中抛出了异常。评测机上它可能被捕获并继续运行，但在本页中会终止运行。",
];
export const SMALL_STACK: Words = [
  "The recursion filled this browser's stack, which is far smaller than a judge's. If it does end, the judge may have room for it.",
  "递归占满了这个浏览器的栈，而它远小于评测机的栈。如果递归本身能够结束，评测机上也许不会爆栈。",
];
export const LARGE_GLOBALS: Words = [
  "The global arrays alone are over the judge's memory limit. A judge may count only the part that is used, and the page cannot tell how much that is.",
  "仅全局数组就已超过评测机的内存限制。评测机可能只计算实际用到的部分，而本页无法得知用到了多少。",
];
export const OVERRUN: Words = [
  "The index runs far past the end of its array. The page has spare memory there, but on the judge this will likely crash or overwrite other variables. Make the array larger.",
  "下标远远超出了数组的末尾。本页在那里留有空闲内存，但在评测机上这很可能导致崩溃或覆盖其他变量。请把数组开大。",
];
export const NO_NUMPY: Words = [
  "The program uses NumPy, which the judge has and the page does not.",
  "程序用到了 NumPy：评测机上有，而本页没有。",
];

export const notIncluded = (name: string, header: string): Words => [
  `“${name}” belongs to <${header}>, which is not included. The page has the whole library, but the judge's GCC will likely refuse it.`,
  `“${name}”属于 <${header}>，但程序没有包含它。本页自带整个标准库，而评测机的 GCC 很可能报编译错误。`,
];

export const neverSet = (name: string): Words => [
  `The local variable “${name}” is read before it is set, and the output depends on what it happens to hold. Only globals are sure to start at zero: give it a value.`,
  `局部变量“${name}”在赋值之前就被读取，输出取决于它碰巧存着什么。只有全局变量的初值才一定是 0，请给它赋初值。`,
];
