/* Throws away all that panics, so that the linker fails and names whatever could call it. */
SECTIONS
{
  /DISCARD/ : { *(.text.*4core9panicking* .text.*rust_begin_unwind*) }
}
