package diff

import "github.com/discogen/discogen/gen/internal/model"

// Kind names the rule that found a change.
type Kind string

// The kinds of change. docs/diff.md has an entry for each.
const (
	PackageRenamed       Kind = "package-renamed"
	ModuleRemoved        Kind = "module-removed"
	ModuleAdded          Kind = "module-added"
	ModuleRenamed        Kind = "module-renamed"
	APIVersionChanged    Kind = "api-version-changed"
	EndpointChanged      Kind = "endpoint-changed"
	DescriptionsStripped Kind = "descriptions-stripped"
	DescriptionsRestored Kind = "descriptions-restored"
	OverrideUnmatched    Kind = "override-unmatched"

	ResourceRemoved   Kind = "resource-removed"
	ResourceAdded     Kind = "resource-added"
	ResourceRenamed   Kind = "resource-renamed"
	FunctionRemoved   Kind = "function-removed"
	FunctionAdded     Kind = "function-added"
	FunctionRenamed   Kind = "function-renamed"
	SignatureChanged  Kind = "signature-changed"
	FormerNameRemoved Kind = "former-name-removed"
	SymbolRenamed     Kind = "symbol-renamed"
	IDFormatChanged   Kind = "id-format-changed"
	ImportRemoved     Kind = "import-format-removed"
	UpdateRemoved     Kind = "update-removed"
	UpdateAdded       Kind = "update-added"
	CallChanged       Kind = "call-changed"

	PropertyRemoved    Kind = "property-removed"
	PropertyAdded      Kind = "property-added"
	PropertyRenamed    Kind = "property-renamed"
	RequiredInputAdded Kind = "required-input-added"
	InputNowRequired   Kind = "input-now-required"
	InputNowOptional   Kind = "input-now-optional"
	OutputNowOptional  Kind = "output-now-optional"
	OutputNowPresent   Kind = "output-now-present"
	NowOutputOnly      Kind = "now-output-only"
	NowSettable        Kind = "now-settable"
	NowReplaces        Kind = "now-replaces"
	NoLongerReplaces   Kind = "no-longer-replaces"
	SecretLost         Kind = "secret-lost"
	SecretGained       Kind = "secret-gained"
	DefaultChanged     Kind = "default-changed"
	ConstraintChanged  Kind = "constraint-changed"
	ReadBackChanged    Kind = "read-back-changed"
	WireChanged        Kind = "wire-changed"

	TypeChanged      Kind = "type-changed"
	TypeRenamed      Kind = "type-renamed"
	VariantRemoved   Kind = "variant-removed"
	VariantAdded     Kind = "variant-added"
	EnumRemoved      Kind = "enum-removed"
	EnumAdded        Kind = "enum-added"
	EnumClosed       Kind = "enum-closed"
	EnumValueRemoved Kind = "enum-value-removed"
	EnumValueAdded   Kind = "enum-value-added"
	EnumValueRenamed Kind = "enum-value-renamed"

	Deprecated         Kind = "deprecated"
	Undeprecated       Kind = "undeprecated"
	DescriptionChanged Kind = "description-changed"
	ExampleChanged     Kind = "example-changed"
)

// aspect is what a kind of change is about. It picks the verdict whose reason explains the change,
// and changes of one aspect at one path are told once.
type aspect int

const (
	aboutRemoval aspect = iota
	aboutAddition
	aboutName
	aboutType
	aboutRequired
	aboutOutput
	aboutImmutable
	aboutSecret
	aboutDefault
	aboutDeprecation
	aboutProse
	aboutID
	aboutCalls
	aboutConstraint
	aboutReadBack
)

var kindsAbout = [...][]Kind{
	aboutRemoval: {ModuleRemoved, ResourceRemoved, FunctionRemoved, PropertyRemoved, FormerNameRemoved,
		VariantRemoved, EnumValueRemoved, OverrideUnmatched},
	aboutAddition: {ModuleAdded, ResourceAdded, FunctionAdded, PropertyAdded, RequiredInputAdded,
		VariantAdded, EnumValueAdded},
	aboutName: {PackageRenamed, ModuleRenamed, ResourceRenamed, FunctionRenamed, PropertyRenamed,
		TypeRenamed, EnumValueRenamed, SymbolRenamed},
	aboutType:        {TypeChanged, EnumRemoved, EnumAdded, EnumClosed, SignatureChanged},
	aboutRequired:    {InputNowRequired, InputNowOptional, OutputNowOptional, OutputNowPresent},
	aboutOutput:      {NowOutputOnly, NowSettable},
	aboutImmutable:   {NowReplaces, NoLongerReplaces},
	aboutSecret:      {SecretLost, SecretGained},
	aboutDefault:     {DefaultChanged},
	aboutDeprecation: {Deprecated, Undeprecated},
	aboutProse:       {DescriptionChanged, ExampleChanged, DescriptionsStripped, DescriptionsRestored},
	aboutID:          {IDFormatChanged, ImportRemoved},
	aboutCalls:       {APIVersionChanged, EndpointChanged, UpdateRemoved, UpdateAdded, CallChanged, WireChanged},
	aboutConstraint:  {ConstraintChanged},
	aboutReadBack:    {ReadBackChanged},
}

var aspects = func() map[Kind]aspect {
	byKind := map[Kind]aspect{}
	for about, kinds := range kindsAbout {
		for _, kind := range kinds {
			byKind[kind] = aspect(about)
		}
	}
	return byKind
}()

func (a aspect) reason(why *model.Why) model.Reason {
	if why == nil {
		return ""
	}
	return [len(kindsAbout)]model.Reason{
		aboutRemoval: why.Exists, aboutAddition: why.Exists, aboutName: why.Name, aboutType: why.Type,
		aboutRequired: why.Required, aboutOutput: why.Output, aboutImmutable: why.Immutable,
		aboutSecret: why.Secret, aboutDefault: why.Default, aboutDeprecation: why.Deprecated,
		aboutProse: why.Doc, aboutID: why.ID, aboutCalls: why.Calls,
	}[a]
}
