#include "incline-compiler-options.h"

#include <string.h>

/* Programs. */

/* `list` has a blank before and after each word. */
static gboolean is_among(const char *word, const char *list) {
  gsize length = strlen(word);
  for (const char *at = list; length > 0 && (at = strstr(at + 1, word));)
    if (at[-1] == ' ' && at[length] == ' ')
      return TRUE;
  return FALSE;
}

static gboolean remove_suffix(char *name, const char *suffix) {
  gboolean has_it = g_str_has_suffix(name, suffix);
  if (has_it)
    name[strlen(name) - strlen(suffix)] = '\0';
  return has_it;
}

/* Makes "x86_64-w64-mingw32-gcc" of "C:\bin\x86_64-w64-mingw32-gcc-12-posix.EXE". */
static char *get_plain_name(const char *path) {
  static const char *const suffixes[] = {".exe",        ".bat",     ".cmd",    ".real",
                                         ".br_real",    "-posix",   "-win32",  "_wrapper.sh",
                                         "-wrapper.sh", "_wrapper", "-wrapper"};
  const char *base = path + strlen(path);
  while (base > path && base[-1] != '/' && base[-1] != '\\')
    base--;
  char *name = g_ascii_strdown(base, -1);
  for (guint i = 0; i < G_N_ELEMENTS(suffixes); i++)
    remove_suffix(name, suffixes[i]);
  if (is_among(name, " c89 c99 c17 cc1 "))
    return name;
  for (char *end = name + strlen(name); end > name && strchr("0123456789.-", end[-1]); end--)
    end[-1] = '\0';
  /* MacPorts puts this before the version. */
  remove_suffix(name, "-mp");
  return name;
}

InclineProgramKind incline_program_classify(const char *path) {
  static const char compilers[] =
      " cc c++ cxx c89 c99 c17 emcc em++ mpicc mpic++ mpicxx icc icpc icx icpx dpcpp"
      " nvcc nvc nvc++ hipcc qcc q++ tcc xlc xlc++ clang_pp ";
  static const char *const compiler_endings[] = {"gcc", "g++", "clang", "clang++"};
  static const char launchers[] =
      " ccache sccache distcc icecc icerun buildcache gomacc env time nice xcrun ";
  static const char other_tools[] =
      " cc1 cc1plus cc1obj cc1objplus cicc cudafe++ clang-scan-deps clang-tidy"
      " clang-format include-what-you-use cppcheck moc rcc yacc install gzip xz ";
  g_autofree char *name = get_plain_name(path);
  const char *dash = strrchr(name, '-');
  if (is_among(name, launchers))
    return INCLINE_PROGRAM_LAUNCHER;
  if (is_among(name, " sh bash dash zsh ksh cmd "))
    return INCLINE_PROGRAM_SHELL;
  if (is_among(name, other_tools))
    return INCLINE_PROGRAM_OTHER_TOOL;
  if (is_among(name, " cl clang-cl icl icx-cl "))
    return INCLINE_PROGRAM_LIKE_CL;
  for (guint i = 0; i < G_N_ELEMENTS(compiler_endings); i++)
    if (g_str_has_suffix(name, compiler_endings[i]))
      return INCLINE_PROGRAM_LIKE_GCC;
  if (is_among(name, compilers) || (dash && g_str_equal(dash, "-c++")))
    return INCLINE_PROGRAM_LIKE_GCC;
  /* With a dot it is a source file, such as "a.cc". */
  return g_str_has_suffix(name, "cc") && !strchr(name, '.') ? INCLINE_PROGRAM_PERHAPS_LIKE_GCC
                                                            : INCLINE_PROGRAM_UNKNOWN;
}

/* Options. */

typedef enum {
  FLAG,     /* just this word */
  FAMILY,   /* every word that starts so */
  VALUE,    /* with a value in the rest of the word, or else in the next */
  SEPARATE, /* just this word, with a value in the next */
} Form;

/* Of several names that fit a word, the longest counts. */
typedef struct {
  InclineOptionRole role;
  Form form;
  const char *names; /* between blanks */
} Group;

/* clang-format off */
/* Those of gcc and clang, and the names that nvcc and the embedded compilers have for the same things. */
static const Group gcc_groups[] = {
    {INCLINE_OPTION_QUOTED_FOLDER, VALUE, "-iquote"},
    {INCLINE_OPTION_FOLDER, VALUE, "-I --include-directory --include-path --include_path"},
    {INCLINE_OPTION_FOLDER_WITH_PREFIX, VALUE, "-iwithprefixbefore --include-with-prefix-before"},
    {INCLINE_OPTION_SYSTEM_FOLDER, VALUE,
     "-isystem --system-include -c-isystem -objc-isystem -objcxx-isystem -internal-isystem -internal-externc-isystem"},
    {INCLINE_OPTION_SYSTEM_FOLDER_IN_SYSROOT, VALUE, "-iwithsysroot"},
    {INCLINE_OPTION_CXX_SYSTEM_FOLDER, VALUE, "-cxx-isystem -stdlib++-isystem"},
    {INCLINE_OPTION_LAST_FOLDER, VALUE, "-idirafter -isystem-after --include-directory-after"},
    {INCLINE_OPTION_LAST_FOLDER_WITH_PREFIX, VALUE, "-iwithprefix --include-with-prefix --include-with-prefix-after"},
    {INCLINE_OPTION_FRAMEWORK_FOLDER, VALUE, "-F -iframework"},
    {INCLINE_OPTION_PREFIX, VALUE, "-iprefix --include-prefix"},
    {INCLINE_OPTION_SYSROOT, VALUE, "--sysroot -isysroot"},
    {INCLINE_OPTION_PATH, VALUE, "-resource-dir --gcc-toolchain -gcc-toolchain --gcc-install-dir --embed-dir"},
    {INCLINE_OPTION_OVERLAY, VALUE, "-ivfsoverlay -vfsoverlay"},
    {INCLINE_OPTION_OVERLAY, FLAG, "-remap -index-header-map"},
    {INCLINE_OPTION_END_OF_QUOTED, FLAG, "-I- --include-barrier"},
    {INCLINE_OPTION_NO_STANDARD_FOLDERS, FLAG, "-nostdinc -nostdlibinc --no-standard-includes"},
    {INCLINE_OPTION_LANGUAGE, VALUE, "-x --language"},
    {INCLINE_OPTION_FORCED, VALUE, "-include --include --pre-include --preinclude"},
    {INCLINE_OPTION_FORCED_MACROS, VALUE, "-imacros --imacros"},
    {INCLINE_OPTION_PRECOMPILED, VALUE, "-include-pch"},
    {INCLINE_OPTION_DIRECTORY, VALUE, "-working-directory"},
    {INCLINE_OPTION_OUTPUT, VALUE, "-o --output --output-file --output_file"},
    {INCLINE_OPTION_COMPILE, FLAG, "-c -S -dc --compile --compile_only --precompile -fsyntax-only"},
    {INCLINE_OPTION_NO_COMPILATION, FLAG, "-E -M -MM --preprocess --dependencies --user-dependencies -cc1 -cc1as"},

    /* Options for the language, the machine and the code set macros, so they stay. */
    {INCLINE_OPTION_KEPT, VALUE,
     "-D -U -A --define-macro --undefine-macro --assert --std --stdlib --target --param -imultilib -imultiarch "
     "-iframeworkwithsysroot"},
    {INCLINE_OPTION_KEPT, SEPARATE,
     "-target -arch -G -std -gencode -mthread-model -meabi -fdebug-compilation-dir -fnew-alignment "
     "-ftrapv-handler -fxray-instruction-threshold -target-feature -target-cpu -target-abi -darwin-target-variant"},
    {INCLINE_OPTION_KEPT, FAMILY,
     "-f -m -O -G -std= -stdlib= -arch= -gencode= -nostd -traditional -pthread -gdwarf -cl- -sycl-std= --optimize "
     "--machine --driver-mode= --cuda- --hip- --rocm- --offload- --generate-code= --expt- --extended-lambda "
     "-fmodule-file= -specs=nano.specs --specs=nano.specs -specs=picolibc.specs --specs=picolibc.specs"},
    {INCLINE_OPTION_KEPT, FLAG,
     "-ansi --ansi -undef -trigraphs --trigraphs -nobuiltininc -ibuiltininc -nocudainc -nogpuinc -ObjC -ObjC++ "
     "-no-pthread -posix -threads -static -EB -EL -g -g0 -g1 -g2 -ggdb -Wdeprecated -Wno-deprecated "
     "-no-canonical-prefixes -canonical-prefixes --no-sysroot-suffix"},

    {INCLINE_OPTION_WARNING, FAMILY, "-W -pedantic --pedantic"},
    {INCLINE_OPTION_IRRELEVANT, FAMILY, "-Wa, -Wl, -Wc, -Wp,"},
    {INCLINE_OPTION_IRRELEVANT, VALUE, "-MF -MT -MQ -MJ -L -l -T --serialize-diagnostics"},
    {INCLINE_OPTION_IRRELEVANT, SEPARATE,
     "-mllvm -Xlinker -Xassembler -Xanalyzer -Xptxas -Xcuda-ptxas -Xcuda-fatbinary -z -u -e -rpath -install_name "
     "-framework -filelist -force_load -multiply_defined -dumpbase -dumpbase-ext -dumpdir -aux-info -main-file-name "
     "-dependency-file -dependency-dot -serialize-diagnostics -module-dependency-dir -index-store-path "
     "-index-unit-output-path -gen-cdb-fragment-path -fmodules-user-build-path -fmodule-implementation-of"},
    /* Most of these write files, or change the form of the output. */
    {INCLINE_OPTION_IRRELEVANT, FAMILY,
     "-R -g -M -save- --save- -shared -static- -rtlib= --rtlib= -unwindlib= --unwindlib= "
     "--ld-path= -object-file-name= --system-header-prefix= --no-system-header-prefix= --write- -emit- -mllvm= "
     "-specs=nosys.specs --specs=nosys.specs -specs=rdimon.specs --specs=rdimon.specs "
     "-fdump -ftime -fmodule -fimplicit-module -fprebuilt- -fbuiltin-module-map -fsystem-module -fdeps -fdepfile "
     "-fopt-info -foptimization-record -fsave- -fdiagnostics -fcolor-diagnostics -fansi-escape-codes "
     "-fmessage-length -fproc-stat -fcrash -freport -fcompare-debug -fstack-usage -fcallgraph -ftest-coverage "
     "-fauto-profile -fmem-report -fpch -fno-pch -fpreprocessed -fdirectives-only -frewrite -fdebug-cpp -fuse-line "
     "-fminimize-whitespace -fkeep-system -fworking-directory -fself-test -fdriver-only -fthin-link -fuse-ld "
     "-fno-integrated -fplugin-arg -fixit -module -migrate -mdump"},
    {INCLINE_OPTION_IRRELEVANT, FLAG,
     "-- -w -v -H -P -C -CC -p -pg -s -r -dD -dI -dM -dN -dU -pipe --pipe -pie -no-pie -rdynamic -coverage --coverage "
     "-Qunused-arguments -Qn -Qy -nostartfiles -nodefaultlibs -no-pedantic -integrated-as -no-integrated-as "
     "--start-no-unused-arguments --end-no-unused-arguments --debug --verbose --all-warnings --no-warnings"},

    {INCLINE_OPTION_UNSAFE, SEPARATE, "-wrapper -load -plugin -add-plugin"},
    {INCLINE_OPTION_UNSAFE, FAMILY, "-fplugin -fpass-plugin -plugin-arg-"},
    {INCLINE_OPTION_UNSAFE, FLAG, "-fmodules -fmodules-ts -fcxx-modules"},
    /* These bring options or programs that cannot be seen from here. */
    {INCLINE_OPTION_UNKNOWN, VALUE, "-B --prefix -specs --specs --config -ccbin --compiler-bindir"},
    {INCLINE_OPTION_UNKNOWN, FAMILY, "-openmp"},
    {0},
};

/* cl is never run, so only what names a file or a folder matters. */
static const Group cl_groups[] = {
    {INCLINE_OPTION_FOLDER, VALUE, "-I"},
    {INCLINE_OPTION_SYSTEM_FOLDER, VALUE, "-external:I -imsvc"},
    {INCLINE_OPTION_FORCED, VALUE, "-FI"},
    {INCLINE_OPTION_INPUT, VALUE, "-Tc -Tp"},
    {INCLINE_OPTION_IRRELEVANT, VALUE, "-D -U"},
    {INCLINE_OPTION_COMPILE, FLAG, "-c"},
    {INCLINE_OPTION_NO_COMPILATION, FLAG, "-E -EP -P -scanDependencies -cc1"},
    {INCLINE_OPTION_REST_IS_FOR_LINKER, FLAG, "-link"},
    {0},
};
/* clang-format on */

typedef struct {
  const char *text; /* without its first dash, and not terminated */
  gsize length;
  const Group *group;
} Name;

/* The names of a table by the letter after their dash, since a database has millions of options. */
typedef struct {
  GArray *names[G_MAXUINT8 + 1]; /* Name; NULL for a letter that starts none */
} Index;

static Index *index_groups(const Group *groups) {
  Index *index = g_new0(Index, 1);
  for (const Group *group = groups; group->names; group++)
    for (const char *at = group->names; *at; at += strspn(at, " ")) {
      Name name = {.text = at + 1, .length = strcspn(at + 1, " "), .group = group};
      GArray **names = &index->names[(guint8)name.text[0]];
      if (!*names)
        *names = g_array_new(FALSE, FALSE, sizeof(Name));
      g_array_append_val(*names, name);
      at = name.text + name.length;
    }
  return index;
}

static gboolean fits(const Name *name, const char *text) {
  if (strncmp(text, name->text, name->length) != 0)
    return FALSE;
  char next = text[name->length];
  Form form = name->group->form;
  gboolean is_long = name->text[0] == '-';
  return !next || form == FAMILY || (form == VALUE && (!is_long || next == '='));
}

static InclineOption look_up(const Index *index, const char *word) {
  const char *text = word + 1;
  const GArray *names = index->names[(guint8)text[0]];
  const Name *best = NULL;
  for (guint i = 0; names && i < names->len; i++) {
    const Name *name = &g_array_index(names, Name, i);
    if ((!best || name->length > best->length) && fits(name, text))
      best = name;
  }
  if (!best)
    return (InclineOption){.role = INCLINE_OPTION_UNKNOWN};
  InclineOption option = {.role = best->group->role};
  const char *rest = text + best->length;
  if (best->group->form == FLAG || best->group->form == FAMILY)
    return option;
  gboolean skips_sign = *rest == '=' && (text[0] == '-' || option.role == INCLINE_OPTION_DIRECTORY);
  option.takes_next = !*rest;
  option.value = *rest ? rest + skips_sign : NULL;
  return option;
}

InclineOption incline_option_of_gcc(const char *word) {
  static Index *index;
  if (g_once_init_enter(&index))
    g_once_init_leave(&index, index_groups(gcc_groups));
  return look_up(index, word);
}

InclineOption incline_option_of_cl(const char *word) {
  static Index *index;
  if (g_once_init_enter(&index))
    g_once_init_leave(&index, index_groups(cl_groups));
  return look_up(index, word);
}
