/* SPDX-License-Identifier: MIT-0 */
/* The player's two entry points. A disk has only what starts with the second: see layout.ld. */

	.section .entry, "ax"
	.globl	start
start:	bra.w	from_dos

/* The exporter reads this: see BL_PLAYER_DOS_ONLY_BYTES. */
	.long	dos_only_end - start

/* A hunk starts after the address of the next, divided by four. */
from_dos:
	movem.l	%d2-%d7/%a2-%a6, -(%sp)
	jsr	clear_bss
	move.l	%sp, dos_stack
	move.l	start - 4(%pc), %d0
	lsl.l	#2, %d0
	move.l	%d0, -(%sp)
	jsr	main_from_dos

/* The boot block has put the arguments on the stack. */
	.section .boot_entry, "ax"
	bsr.s	clear_bss
	jsr	main_from_boot_block

clear_bss:
	lea	bss_start, %a0
1:	clr.l	(%a0)+
	cmp.l	#bss_end, %a0
	bcs.s	1b
	rts
