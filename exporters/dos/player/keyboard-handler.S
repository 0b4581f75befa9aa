/* SPDX-License-Identifier: MIT-0 */
/* The handler of IRQ 1. The BIOS never sees a key, so it neither beeps nor pauses. */
#define KEYBOARD_DATA 0x60
#define KEYBOARD_RELEASED 0x80
#define PIC_COMMAND 0x20
#define PIC_END_OF_INTERRUPT 0x20

/* The cursor keys, the keypad's Enter and the right Ctrl send another key's code after this prefix. */
#define PREFIX_EXTENDED 0xe0
#define SCAN_EXTENDED 0x80

/* Pause sends Ctrl's code after this one. */
#define PREFIX_PAUSE 0xe1

        .code16
        .lcomm  previous_byte, 1

/* Each has a byte for every scan code, with and without the prefix. */
        .comm   keyboard_is_down, 2 * SCAN_EXTENDED
        .comm   keyboard_was_pressed, 2 * SCAN_EXTENDED

        .text
        .globl  keyboard_handler
keyboard_handler:
        push    %ax
        push    %bx
        pushw   %ds
        mov     %cs:data_segment, %ds
        in      $KEYBOARD_DATA, %al
        mov     %al, %ah
        xchg    %ah, previous_byte
        cmp     $PREFIX_EXTENDED, %al
        jae     2f                      /* a prefix, or a message of the keyboard's own */
        cmp     $PREFIX_PAUSE, %ah
        je      2f
        mov     %al, %bl
        and     $KEYBOARD_RELEASED - 1, %bx
        cmp     $PREFIX_EXTENDED, %ah
        jne     1f
        or      $SCAN_EXTENDED, %bl
1:      test    $KEYBOARD_RELEASED, %al
        setz    %al
        xchg    %al, keyboard_is_down(%bx)
        cmp     keyboard_is_down(%bx), %al
        jae     2f                      /* a release, or the keyboard's own repeat */
        movb    $1, keyboard_was_pressed(%bx)
2:      mov     $PIC_END_OF_INTERRUPT, %al
        out     %al, $PIC_COMMAND
        popw    %ds
        pop     %bx
        pop     %ax
        iret
