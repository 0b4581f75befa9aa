/* SPDX-License-Identifier: MIT-0 */
/* The entry point. C code runs with DS = ES = SS, is called with 32-bit
 * return addresses, and takes its first three arguments in EAX, EDX and ECX. */
        .code16
        .text

/* Until the processor is known, the code uses only what an 8086 has. */
        .arch   i8086
        .globl  start
start:
        mov     %ds, %bx                /* the PSP */
        mov     %ss, %ax
        mov     %ax, %ds
        mov     %ax, %es

        /* Bits 12 to 15 of the flags are always set before the 286, and always clear on it in real mode. */
        pushf
        mov     $0x7000, %ax
        push    %ax
        popf
        pushf
        pop     %ax
        popf
        and     $0xf000, %ax
        jz      too_old
        jns     has_386
too_old:
        mov     $needs_386, %dx
        mov     $0x09, %ah
        int     $0x21
        mov     $0x4c01, %ax
        int     $0x21

        .arch   i386
has_386:
        movzwl  %sp, %esp
        cld
        mov     $bss_start, %di
        mov     $bss_end, %cx
        sub     %di, %cx
        xor     %al, %al
        rep stosb
        mov     %ds, %cs:data_segment
        movzwl  %bx, %eax
        calll   dos_start
        calll   player_main

        .data
needs_386:
        .ascii  "This game needs a 386 or a later processor.\r\n$"
