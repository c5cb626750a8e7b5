if get_option('fuzzers')
  executable('fuzz', 'fuzz.c', c_args: source_root, link_args: '-fsanitize=fuzzer', dependencies: state_dep)
endif
