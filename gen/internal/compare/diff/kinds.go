package diff

import "github.com/discogen/discogen/gen/internal/model"

// Kind is the id of a rule. Accepted changes and scripts hold these, so none may be renamed.
type Kind string

// The kinds of change. Each has a Rule in the Catalogue.
const (
	PackageRenamed        Kind = "package-renamed"
	PackageChanged        Kind = "package-changed"
	ModuleRemoved         Kind = "module-removed"
	ModuleAdded           Kind = "module-added"
	ModuleRenamed         Kind = "module-renamed"
	APIVersionChanged     Kind = "api-version-changed"
	EndpointChanged       Kind = "endpoint-changed"
	AuthenticationChanged Kind = "authentication-changed"
	ConventionsChanged    Kind = "conventions-changed"
	DescriptionsStripped  Kind = "descriptions-stripped"
	DescriptionsRestored  Kind = "descriptions-restored"
	OverrideUnmatched     Kind = "override-unmatched"

	ResourceRemoved       Kind = "resource-removed"
	ResourceAdded         Kind = "resource-added"
	ResourceRenamed       Kind = "resource-renamed"
	FunctionRemoved       Kind = "function-removed"
	FunctionAdded         Kind = "function-added"
	FunctionRenamed       Kind = "function-renamed"
	SignatureChanged      Kind = "signature-changed"
	FormerNameRemoved     Kind = "former-name-removed"
	SymbolRenamed         Kind = "symbol-renamed"
	IDFormatChanged       Kind = "id-format-changed"
	ImportRemoved         Kind = "import-format-removed"
	UpdateRemoved         Kind = "update-removed"
	UpdateAdded           Kind = "update-added"
	CallChanged           Kind = "call-changed"
	DeletionPolicyChanged Kind = "deletion-policy-changed"
	DataProtectionLost    Kind = "data-protection-lost"
	DataProtectionGained  Kind = "data-protection-gained"
	LifecycleChanged      Kind = "lifecycle-changed"

	PropertyRemoved    Kind = "property-removed"
	PropertyAdded      Kind = "property-added"
	RequiredInputAdded Kind = "required-input-added"
	PropertyRenamed    Kind = "property-renamed"
	WireChanged        Kind = "wire-changed"
	InputNowRequired   Kind = "input-now-required"
	InputNowOptional   Kind = "input-now-optional"
	OutputNowOptional  Kind = "output-now-optional"
	OutputNowPresent   Kind = "output-now-present"
	NowOutputOnly      Kind = "now-output-only"
	NowSettable        Kind = "now-settable"
	NowReplaces        Kind = "now-replaces"
	NoLongerReplaces   Kind = "no-longer-replaces"
	NowCreateOnly      Kind = "now-create-only"
	NoLongerCreateOnly Kind = "no-longer-create-only"
	SecretLost         Kind = "secret-lost"
	SecretGained       Kind = "secret-gained"
	DefaultChanged     Kind = "default-changed"
	ConstraintChanged  Kind = "constraint-changed"
	ReadBackChanged    Kind = "read-back-changed"
	HandlingChanged    Kind = "handling-changed"

	TypeChanged      Kind = "type-changed"
	EncodingChanged  Kind = "encoding-changed"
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

// Severity returns the severity that the kind has unless its rule's exception applies.
func (k Kind) Severity() Severity { return rules[k].Severity }

// aspect is what a kind of change is about. It picks the verdict whose reason explains the change,
// and changes of one aspect at one path are reported once.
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
	aboutHandling
	aboutEncoding
	aboutHoldsData
	aboutDeletionPolicy
	aspectCount
)

// reason returns the verdict's reason, or the zero Reason if the model records none for the aspect.
func (a aspect) reason(why *model.Why) model.Reason {
	if why == nil {
		return ""
	}
	return [aspectCount]model.Reason{
		aboutRemoval: why.Exists, aboutAddition: why.Exists, aboutName: why.Name, aboutType: why.Type,
		aboutRequired: why.Required, aboutOutput: why.Output, aboutImmutable: why.Immutable,
		aboutSecret: why.Secret, aboutDefault: why.Default, aboutDeprecation: why.Deprecated,
		aboutProse: why.Doc, aboutID: why.ID, aboutCalls: why.Calls,
		aboutHoldsData: why.HoldsData, aboutDeletionPolicy: why.DeletionPolicy,
	}[a]
}
