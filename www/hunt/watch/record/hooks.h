// Comes before a C or C++ program that is to be recorded: the names that instrument.ts writes into it.
// The macros avoid `int` and `double`, which the program may have made macros of its own.

typedef int __watch_int;
typedef float __watch_float32;
typedef double __watch_double;
typedef __SIZE_TYPE__ __watch_size;

// As memory.ts numbers them.
enum { __watch_other, __watch_signed, __watch_unsigned, __watch_char, __watch_bool, __watch_float };
enum { __watch_as_array, __watch_as_queue, __watch_as_set, __watch_as_map, __watch_as_text };

// Calls `__watch_item` for each of a container's first `limit` items, and gives the container's size.
typedef int (*__watch_lister)(const void *container, int limit);

#ifdef __cplusplus
extern "C" {
#endif
#define __WATCH_HOST(name) __attribute__((import_module("watch"), import_name(#name))) int __watch_##name

// These are in native.ts.
__WATCH_HOST(enter)(int site);
__WATCH_HOST(leave)(int *unused);
__WATCH_HOST(at)(int site);
__WATCH_HOST(variable)(int declaration, const volatile void *address, int layout);

// These are in memory.ts. All but the last two describe a type, and give the number of its layout.
__WATCH_HOST(scalar)(int kind, int size);
__WATCH_HOST(array)(int size, int stride, int item);
__WATCH_HOST(pointer)(int stride, int target);
// Adds a field to `record`, which is 0 for the first. A tuple's fields have no name.
__WATCH_HOST(field)(int record, const char *name, int offset, int layout);
__WATCH_HOST(container)(int kind, int size, __watch_lister lister, int item);
// With no `lister`, the bits are in the object itself.
__WATCH_HOST(bits)(int count, __watch_lister lister);
__WATCH_HOST(item)(const void *address);
__WATCH_HOST(block)(const void *address, int size);

__attribute__((export_name("list"))) int __watch_list(__watch_lister lister, const void *container, int limit) {
  return lister(container, limit);
}

// A pointer is shown as an array if it is known how much was allocated there.
static void *__watch_noted(void *block, __watch_size size) { return __watch_block(block, size), block; }
#define __WATCH_ALLOCATOR __attribute__((unused)) static void *
__WATCH_ALLOCATOR __watch_malloc(__watch_size size) { return __watch_noted(__builtin_malloc(size), size); }
__WATCH_ALLOCATOR __watch_calloc(__watch_size count, __watch_size size) {
  return __watch_noted(__builtin_calloc(count, size), count * size);
}
__WATCH_ALLOCATOR __watch_realloc(void *old, __watch_size size) {
  return __watch_noted(__builtin_realloc(old, size), size);
}
#ifdef __cplusplus
}
#endif

#define __WATCH_CALL(site) __attribute__((cleanup(__watch_leave))) __watch_int __watch_call = __watch_enter(site)

#ifndef __cplusplus

// C does not let the address of a `register` variable be taken.
#define register __attribute__((unused))

#define __WATCH_LAYOUT(it)                                                                        \
  __watch_scalar(_Generic((it), _Bool: __watch_bool, char: __watch_char,                          \
                          signed char: __watch_char, unsigned char: __watch_char,                 \
                          short: __watch_signed, signed: __watch_signed, long: __watch_signed,    \
                          long long: __watch_signed, unsigned short: __watch_unsigned,            \
                          unsigned: __watch_unsigned, unsigned long: __watch_unsigned,            \
                          unsigned long long: __watch_unsigned, __watch_float32: __watch_float,   \
                          __watch_double: __watch_float, default: __watch_other),                 \
                 sizeof(it))

#else

__attribute__((weak)) void *operator new[](__watch_size size) { return __watch_malloc(size); }

// Types are known by what they can do, as no header of the library may have been read yet.
namespace __watch {

// Of two overloads of `describe` that fit a type, that with the higher rank is taken.
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <bool> struct When {};
template <> struct When<true> { typedef int Int; };

template <class T> int layout();

template <class T> int layout_of(const volatile T &) { return layout<T>(); }

template <class Whole, class Part> int field(int record, const char *name, const Whole *whole, const Part &part) {
  return __watch_field(record, name, (const char *)&part - (const char *)whole, layout_of(part));
}

template <class T> int list(const void *address, int limit) {
  const T &container = *(const T *)address;
  int size = container.size();
  if (size <= 0) return 0;
  auto item = container.begin();
  for (int at = 0; at < size && at < limit; at++, ++item) __watch_item(__builtin_addressof(*item));
  return size;
}

// A `vector<bool>` starts with the address of its bits.
template <class T> int list_bits(const void *address, int) {
  __watch_item(*(void *const *)address);
  return ((const T *)address)->size();
}

template <class T> int container(int kind) {
  return __watch_container(kind, sizeof(T), list<T>, layout<typename T::value_type>());
}

// This lets `get<0>(tuple)` be parsed. The call then finds that of the library.
template <int> void get();

template <class T> int with_parts(int record, T *, Rank<0> *) { return record; }

template <class T, int Left> int with_parts(int record, T *tuple, Rank<Left> *) {
  return with_parts(field(record, 0, tuple, get<T::count - Left>(tuple->whole)), tuple, (Rank<Left - 1> *)0);
}

template <class T, int Count> struct Counted {
  enum { count = Count };
  T whole;
};

template <class T> int describe(T *, Rank<0>) { return __watch_scalar(__watch_other, 0); }

template <class T> typename When<__is_arithmetic(T) || __is_enum(T)>::Int describe(T *, Rank<1>) {
  int kind = __is_same(T, bool)       ? __watch_bool
             : __is_floating_point(T) ? __watch_float
             : __is_enum(T)           ? (sizeof(T) == 1 ? __watch_char : __watch_signed)
             : sizeof(T) == 1         ? __watch_char
             : __is_signed(T)         ? __watch_signed
                                      : __watch_unsigned;
  return __watch_scalar(kind, sizeof(T));
}

template <class T, __watch_size N> int describe(T (*)[N], Rank<1>) {
  return __watch_array(sizeof(T[N]), sizeof(T), layout<T>());
}

template <class T> typename When<(sizeof(T) > 0)>::Int describe(T **, Rank<1>) {
  return __watch_pointer(sizeof(T), layout<T>());
}

// A pair or a tuple.
template <template <class...> class Tuple, class... Parts>
auto describe(Tuple<Parts...> *it, Rank<1>) -> decltype(get<0>(*it), 0) {
  return with_parts(0, (Counted<Tuple<Parts...>, sizeof...(Parts)> *)it, (Rank<sizeof...(Parts)> *)0);
}

// A variant looks like a tuple, but holds only one of its parts.
template <class T> auto describe(T *it, Rank<2>) -> decltype(it->valueless_by_exception(), 0) {
  return describe(it, Rank<0>());
}

template <class T, class = typename T::value_type>
auto describe(T *it, Rank<3>) -> decltype(it->size(), &*it->begin(), 0) {
  return container<T>(__watch_as_array);
}

template <class T, class = typename T::key_type> int describe(T *, Rank<4>) { return container<T>(__watch_as_set); }

template <class T, class = typename T::mapped_type> int describe(T *, Rank<5>) { return container<T>(__watch_as_map); }

template <class T> auto describe(T *it, Rank<4>) -> decltype(it->substr(0), 0) { return container<T>(__watch_as_text); }

// A queue or a stack starts with the container that it wraps.
template <class T, class Inner = typename T::container_type> auto describe(T *it, Rank<4>) -> decltype(it->pop(), 0) {
  return container<Inner>(__watch_as_queue);
}

template <class T> auto describe(T *it, Rank<4>) -> decltype(it->flip(), it->capacity(), 0) {
  return __watch_bits(0, list_bits<T>);
}

template <class T> auto describe(T *it, Rank<4>) -> decltype(it->flip(), it->count(), 0) {
  return __watch_bits(it->size(), 0);
}

// instrument.ts gives this method to each of the program's classes.
template <class T> auto describe(T *it, Rank<6>) -> decltype(it->__watch_fields()) { return it->__watch_fields(); }

template <class T> int layout() {
  static int known;
  if (known) return known;
  // A type that leads back to itself, such as the node of a list, is not looked into again.
  known = __watch_scalar(__watch_other, 0);
  // Only offsets are taken from this address, so it may be any but null.
  return known = describe((__remove_cv(T) *)4096, Rank<6>());
}

} // namespace __watch

#define __WATCH_LAYOUT(it) __watch::layout_of(it)

#endif
