* SPDX-License-Identifier: MIT-0
* Written by Blitloom. Unpacks one LZ4 block on a 68000, and trusts it to be whole.
* For vasm, Devpac, or GNU as with --register-prefix-optional. It can lie at any address.
*
* In:  a0 the block, d0.l its bytes, a1 the target
* Out: a1 the end of what was written. Only d0, d1, a0 and a1 change.

lz4_unpack:
	movem.l	d2-d3/a2-a3,-(sp)
	lea	0(a0,d0.l),a2
	moveq	#0,d0
lz4_sequence:
	moveq	#0,d1
	move.b	(a0)+,d1
	moveq	#15,d2
	and.w	d1,d2
	lsr.w	#4,d1
	beq.s	lz4_match
	cmp.w	#15,d1
	bne.s	lz4_literals
	bsr.s	lz4_add_length
lz4_literals:
	subq.l	#1,d1
lz4_copy_literal:
	move.b	(a0)+,(a1)+
	dbra	d1,lz4_copy_literal
* dbra counts only the low word.
	clr.w	d1
	subq.l	#1,d1
	bcc.s	lz4_copy_literal
lz4_match:
	cmp.l	a2,a0
	bcc.s	lz4_done
* The distance is little-endian and may lie at an odd address. The stack makes a byte the high one of a word.
	move.b	(a0)+,d3
	move.b	(a0)+,-(sp)
	move.w	(sp)+,d0
	move.b	d3,d0
	move.l	a1,a3
	sub.l	d0,a3
	move.l	d2,d1
	cmp.w	#15,d1
	bne.s	lz4_repeat
	bsr.s	lz4_add_length
lz4_repeat:
* A match is four bytes longer than it says.
	move.b	(a3)+,(a1)+
	move.b	(a3)+,(a1)+
	move.b	(a3)+,(a1)+
lz4_copy_match:
	move.b	(a3)+,(a1)+
	dbra	d1,lz4_copy_match
	clr.w	d1
	subq.l	#1,d1
	bcc.s	lz4_copy_match
	bra.s	lz4_sequence
lz4_done:
	movem.l	(sp)+,d2-d3/a2-a3
	rts

* A length of 15 goes on in further bytes, up to the first that is not 255.
lz4_add_length:
	moveq	#0,d3
	move.b	(a0)+,d3
	add.l	d3,d1
	not.b	d3
	beq.s	lz4_add_length
	rts
