# Compiles .po files into the tables of catalogue.h. A .po string and a Plural-Forms expression
# are already C, so both are copied as they stand. gettext itself is not used at run time: it
# cannot switch language from one message to the next without the system's locales.

function header_field(name,    value) {
    if (!match(header, name "[^\\\\]*\\\\n"))
        return ""
    value = substr(header, RSTART + length(name), RLENGTH - length(name) - 2)
    gsub(/" "/, "", value)
    return value
}

function end_entry() {
    if (english == "\"\"")
        header = forms
    else if (english != "" && !fuzzy)
        print "    {" english ", {" forms "}},"
    if (english != "")
        fuzzy = 0
    english = forms = ""
}

function end_file(    expression) {
    end_entry()
    expression = header_field("plural=")
    sub(/; *$/, "", expression)
    print "    {0},\n};"
    print "static int plural_" id "(unsigned long n)\n{\n    (void)n;"
    print "    return (int)(" expression ");\n}"
    printf "static const Language language_%s = {\"%s\", \"%s\", %s, plural_%s, words_%s};\n",
        id, id, header_field("X-Language-Name: "),
        header_field("X-Direction: ") == "rtl" ? "true" : "false", id, id
    languages = languages "&language_" id ", "
}

BEGIN { print "#include \"bot/text/catalogue.h\"" }

FNR == 1 {
    if (id != "")
        end_file()
    id = FILENAME
    gsub(/^.*\/|\.po$/, "", id)
    print "static const Translation words_" id "[] = {"
}

{ sub(/\r$/, "") }
/^#/ && forms != "" { end_entry() }
/^#,.*fuzzy/ { fuzzy = 1 }
/^msgid / { end_entry(); part = "english"; english = substr($0, 7) }
/^msgid_plural / { part = "" }
/^msgstr/ { part = "forms"; forms = forms (forms == "" ? "" : ", ") substr($0, index($0, "\"")) }
/^"/ && part == "english" { english = english " " $0 }
/^"/ && part == "forms" { forms = forms " " $0 }

END {
    if (id != "")
        end_file()
    print "const Language *const LANGUAGES[] = {&ENGLISH, " languages "NULL};"
}
