/* Has the assembler embed a file, which takes no time however large it is. */
#ifndef RF_SHIPPED_EMBED_H
#define RF_SHIPPED_EMBED_H

#if defined __APPLE__
#define RF_READ_ONLY ".const_data"
#elif defined _WIN32
#define RF_READ_ONLY ".section .rdata,\"dr\""
#else
#define RF_READ_ONLY ".section .rodata"
#endif

#ifdef _WIN32
#define RF_LOCAL
#else
#define RF_LOCAL __attribute__((visibility("hidden")))
#endif

/* Declares `name` in this file as the bytes at `path` and a NUL, aligned to 8. The label keeps the
 * name as it is where C names get a prefix. The file must not be optimised at link time, which
 * could part the two, nor go through a compiler cache, which would not see the bytes change. */
#define RF_EMBED(name, path)                                                                       \
  __asm__(RF_READ_ONLY "\n.balign 8\n" #name ":\n.incbin \"" path "\"\n.byte 0\n.text");           \
  RF_LOCAL extern const char(name)[] __asm__(#name)

#endif
