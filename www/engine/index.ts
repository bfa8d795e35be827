/** `gridplay/engine`: the heavy work. It needs no DOM. */

export {};
