package naming

import (
	"go/token"
	"regexp"
	"strings"
)

func setOf(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}

var (
	pythonKeywords = setOf(`and as assert async await break class continue def del elif else except exec finally
		for from global if import in is lambda nonlocal not or pass print raise return try while with yield`)
	scriptKeywords = setOf(`arguments await catch debugger delete do enum eval export extends false function implements
		instanceof let new null private protected public static super this throw true typeof undefined void`)
	// pythonMembers are names that the body of a generated class needs for itself.
	pythonMembers = setOf("get property self")
	// goMembers are the fields and methods of Pulumi's Go types, and methods whose signature go vet prescribes.
	goMembers = setOf(`ApplyT ApplyTWithContext CustomResourceState Elem ElementType GobDecode GobEncode ID
		MarshalJSON MarshalXML OutputState ReadByte ReadRune ResourceState URN UnmarshalJSON UnmarshalXML
		UnreadByte UnreadRune WriteByte`)
	// objectMembers are on every JavaScript object; Pulumi's binder refuses pulumi.
	objectMembers = setOf(`constructor hasOwnProperty isPrototypeOf propertyIsEnumerable pulumi toLocaleString
		toString valueOf`)
	// resourceMembers have a meaning on every resource, or among a function's arguments, in some language.
	resourceMembers = setOf(`args getProvider id opts pulumiResourceName pulumiResourceType pulumiType resourceName
		translateInputProperty translateOutputProperty urn`)
	// packageMembers are the folders and names at the top of a generated SDK, and those that Go's tools pass over.
	packageMembers = setOf(`assets bin config documentation enums exports index init inputs internal main module outputs
		provider pulumi require testdata types utilities vendor`)
	// windowsDevices can be the name of no file or folder there.
	windowsDevices = regexp.MustCompile(`^(?:aux|con|nul|prn|com\d|lpt\d)$`)
)

// ReservedClasses are the names that no resource or type can have: Python's constants and Windows' devices.
var ReservedClasses = strings.Fields(`None True False Aux Con Nul Prn
	Com1 Com2 Com3 Com4 Com5 Com6 Com7 Com8 Com9 Lpt1 Lpt2 Lpt3 Lpt4 Lpt5 Lpt6 Lpt7 Lpt8 Lpt9`)

// Python spells a name in Python. A keyword takes a trailing underscore.
func Python(words Words) string {
	name := words.Snake()
	if pythonKeywords[name] || pythonMembers[name] {
		return name + "_"
	}
	return name
}

// Go spells a field in Go. A member of Pulumi's own types takes a trailing underscore.
func Go(name string) string {
	name = Upper(name)
	isConversion := strings.HasPrefix(name, "To") &&
		(strings.HasSuffix(name, "Output") || strings.HasSuffix(name, "OutputWithContext"))
	if goMembers[name] || isConversion && isUpper(name[2]) {
		return name + "_"
	}
	return name
}

// IsReservedField reports whether Pulumi or a language keeps a name for itself. top says that the
// field is a resource's or a function's own.
func IsReservedField(name string, top bool) bool {
	return objectMembers[name] || top && resourceMembers[name]
}

// ResemblesReservedField reports whether a name differs from a reserved one in letter case alone. Such
// a name, as iD or resourceNAME, is the reserved one to Pulumi's binder or in some language.
func ResemblesReservedField(name string) bool {
	for _, members := range []map[string]bool{objectMembers, resourceMembers} {
		for member := range members {
			if member != name && strings.EqualFold(member, name) {
				return true
			}
		}
	}
	return false
}

// IsKeyword reports whether a name is a keyword in any of the languages.
func IsKeyword(name string) bool {
	return pythonKeywords[name] || scriptKeywords[name] || token.IsKeyword(name)
}

// IsReservedModule reports whether some language or file system cannot have a module of that name.
func IsReservedModule(name string) bool {
	return packageMembers[name] || IsKeyword(name) || windowsDevices.MatchString(name)
}
