package naming

import (
	"go/token"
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
	pythonKeywords = setOf(`and as assert async await break class continue def del elif else except finally for from
		global if import in is lambda nonlocal not or pass raise return try while with yield`)
	// pythonMembers are names that the body of a generated class needs for itself.
	pythonMembers = setOf("get property pulumi self")
	// goMembers are the fields and methods that Pulumi's Go types embed or declare.
	goMembers = setOf(`ApplyT ApplyTWithContext CustomResourceState Elem ElementType GetProvider OutputState
		PulumiResourceName PulumiResourceType ResourceState`)
	// resourceMembers are the names that Pulumi gives a meaning on every resource, in some language.
	resourceMembers = setOf("args constructor get getProvider id opts pulumi pulumiResourceName pulumiResourceType resourceName urn")
	// packageMembers are the folders and names at the top of a generated SDK, and words that no module can be called.
	packageMembers = setOf(`assets bin catch config debugger delete do enum export extends false function index init inputs
		instanceof internal let main new null outputs provider pulumi static super testdata this throw true types
		typeof utilities vendor void aux con nul prn`)
)

// Python spells a field in Python. A keyword takes a trailing underscore.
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
	if goMembers[name] {
		return name + "_"
	}
	return name
}

// IsResourceMember reports whether Pulumi keeps a name for itself on resources and in lookups.
func IsResourceMember(name string) bool { return resourceMembers[name] }

// IsReservedModule reports whether some language cannot have a module of that name.
func IsReservedModule(name string) bool {
	return packageMembers[name] || pythonKeywords[name] || token.IsKeyword(name)
}
