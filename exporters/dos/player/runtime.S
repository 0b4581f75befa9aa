/* SPDX-License-Identifier: MIT-0 */
/* What interrupt handlers need, and what gcc expects of a C library. */
        .code16
        .text

/* start.S stores DS here, for interrupt handlers. */
        .globl  data_segment
data_segment:
        .word   0

/* Has a DOS call fail, where "Abort, Retry, Fail?" could end the program with the keyboard still taken. */
        .globl  critical_error_handler
critical_error_handler:
        mov     $3, %al
        iret

        .globl  memcpy
memcpy:
        push    %si
        push    %di
        mov     %ax, %di
        mov     %dx, %si
        rep movsb
        pop     %di
        pop     %si
        retl

        .globl  memset
memset:
        push    %di
        mov     %ax, %di
        xchg    %eax, %edx
        rep stosb
        mov     %edx, %eax
        pop     %di
        retl
