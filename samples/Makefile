# Builds one program from every C file, \
  and tests it.
CC ?= cc
CFLAGS += -O2 -Wall \
	-DNAME='"demo"'
SOURCES := $(wildcard src/*.c)
OBJECTS := $(patsubst src/%.c,build/%.o,$(SOURCES))

ifeq ($(shell uname),Darwin)
  LDLIBS = -framework CoreFoundation  # macOS only
endif
-include $(OBJECTS:.o=.d)

define announce
	@echo "== $(1) =="
endef

.PHONY: all test
all: demo

demo: $(OBJECTS)
	$(CC) -o $@ $^ ${LDLIBS}

build/%.o: src/%.c | build
	$(call announce,compiling $<)
	$(CC) $(CFLAGS) -MMD -c $< -o $@

test: demo
	@for file in tests/*.txt; do \
		./demo < "$$file" || echo 'failed: $@'; \
	done  # the shell's comment
