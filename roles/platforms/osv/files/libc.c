// What Debian 13's programs expect of the C library, and OSv 0.57's lacks.

// Since glibc 2.38 these have second names, which differ only in reading 0b as a prefix.
#define SAME(name, as) asm(".globl " #name "; .type " #name ", @function; " #name ": jmp " #as "@PLT");
#define SINCE_C23(name) SAME(__isoc23_##name, name)

SINCE_C23(fscanf)
SINCE_C23(scanf)
SINCE_C23(sscanf)
SINCE_C23(strtoimax)
SINCE_C23(strtol)
SINCE_C23(strtoll)
SINCE_C23(strtoul)
SINCE_C23(strtoull)
SINCE_C23(strtoumax)
SINCE_C23(vfscanf)
SINCE_C23(vsscanf)
SINCE_C23(wcstol)
