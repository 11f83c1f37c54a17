/* As much of CPython's configuration as its limited API reads, for whatever zig compiles for. */
#pragma once
#define SIZEOF_INT __SIZEOF_INT__
#define SIZEOF_LONG __SIZEOF_LONG__
#define SIZEOF_LONG_LONG __SIZEOF_LONG_LONG__
#define SIZEOF_VOID_P __SIZEOF_POINTER__
#define SIZEOF_SIZE_T __SIZEOF_SIZE_T__
#define SIZEOF_WCHAR_T __SIZEOF_WCHAR_T__
#define HAVE_SSIZE_T 1
#define HAVE_WCHAR_H 1
#define HAVE_SYS_TYPES_H 1
#define WITH_THREAD 1
#ifdef _WIN32
#include <sys/types.h>
#define MS_WINDOWS 1
#define MS_WIN32 1
#define NT_THREADS 1
#define Py_ENABLE_SHARED 1
#define HAVE_DECLSPEC_DLL 1
#else
#define _GNU_SOURCE 1
#define HAVE_UNISTD_H 1
#define HAVE_PTHREAD_H 1
#endif
