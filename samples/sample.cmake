cmake_minimum_required(VERSION 3.25)
project(ring LANGUAGES C)

#[==[ A bracket comment, which ]] does not end.
It's "long". ]==]
option(RING_TESTS "Build the \"ring\" tests" ON)

function(ring_library name)
  add_library(${name} STATIC src/ring.c ${${name}_SOURCES}) # it's nested
  target_compile_options(${name} PRIVATE $<$<CONFIG:Debug>:-Og> -DQUOTE=\")
endfunction()

IF(NOT DEFINED ENV{CI} AND (CMAKE_C_COMPILER_ID STREQUAL "GNU"))
  message(STATUS "Home is $ENV{HOME}, # no comment
on two lines\n")
  file(WRITE note.txt [=[a "raw ${text} ]] ]=])
ENDIF()
