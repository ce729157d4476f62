package helper

import (
	"regexp"
	"strings"
	"testing"
)

var topLevelName = regexp.MustCompile(`(?m)^(?:(?:def|class) (\w+)|(\w+)(?::.*)? = )`)

// The files become one module, in which a second use of a name would replace the first.
func TestNoTwoFilesDefineOneName(t *testing.T) {
	owners := map[string]string{}
	for _, name := range append(Function{}.Kinds(), core) {
		for _, match := range topLevelName.FindAllStringSubmatch(file(name), -1) {
			defined := match[1] + match[2]
			if owner, taken := owners[defined]; taken {
				t.Errorf("%s.py and %s.py both define %s", owner, name, defined)
			}
			owners[defined] = name
		}
	}
}

func TestEachKindRegistersItselfOnOneLine(t *testing.T) {
	for _, kind := range (Function{}).Kinds() {
		registration := regexp.MustCompile(`(?m)^KINDS\["` + kind + `"\] = Kind\(.*\)$`)
		if !registration.MatchString(file(kind)) {
			t.Errorf("%s.py has no line that matches %s", kind, registration)
		}
		if strings.Contains(file(kind), "from core import (") {
			t.Errorf("%s.py imports from the core on more than one line", kind)
		}
	}
}
