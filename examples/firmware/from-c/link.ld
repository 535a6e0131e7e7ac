/* The least that starts a micro:bit: the top of the stack, and where to begin. There is no static RAM to set up. */
ENTRY(reset)
SECTIONS {
  .text 0 : { LONG(0x20004000) LONG(reset | 1) *(.text .text.* .rodata .rodata.*) }
  /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
