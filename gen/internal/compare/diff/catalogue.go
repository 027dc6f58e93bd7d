package diff

// Rule describes one kind of change.
type Rule struct {
	Kind     Kind
	Severity Severity
	// Exception is zero if the rule has only one severity.
	Exception Exception
	// Purpose says what the rule finds, in Markdown.
	Purpose string
	about   aspect
}

// Exception is a rule's other severity, and when it applies.
type Exception struct {
	Severity Severity
	When     string
}

// Section is the rules about one sort of thing.
type Section struct {
	Title string
	Rules []Rule
}

var oldNameKept = Exception{Deprecation, "if the old name is kept"}

// Catalogue lists every rule. A change takes its severity from here, and a test holds the tables of
// docs/diff-rules.md to it.
var Catalogue = []Section{
	{"Package and modules", []Rule{
		{Kind: PackageRenamed, Severity: Breaking, about: aboutName,
			Purpose: "A new name in Pulumi, npm, Python, Java or .NET, or a new Go import path. A Go major " +
				"suffix does not count."},
		{Kind: PackageChanged, Severity: Behaviour, about: aboutHandling,
			Purpose: "Any other difference in the package, such as a new URL to download the plugin from."},
		{Kind: ModuleRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A module that is gone, with all that it held."},
		{Kind: ModuleAdded, Severity: Additive, about: aboutAddition,
			Purpose: "A new module."},
		{Kind: ModuleRenamed, Severity: Breaking, about: aboutName, Exception: oldNameKept,
			Purpose: "A new name for the same API."},
		{Kind: APIVersionChanged, Severity: Behaviour, about: aboutCalls,
			Purpose: "A module that calls another version of its API."},
		{Kind: EndpointChanged, Severity: Behaviour, about: aboutCalls,
			Purpose: "A new root URL."},
		{Kind: AuthenticationChanged, Severity: Behaviour, about: aboutHandling,
			Purpose: "Other OAuth scopes, or a credential that comes, goes or moves, as from a header to the query."},
		{Kind: ConventionsChanged, Severity: Behaviour, about: aboutHandling,
			Purpose: "Any other difference in how the provider treats a module's API."},
		{Kind: DescriptionsStripped, Severity: Docs, about: aboutProse,
			Exception: Exception{Behaviour, "if marks went with them, and worse if that breaks programs"},
			Purpose:   "A document that lost its descriptions. It lists the marks that went with them."},
		{Kind: DescriptionsRestored, Severity: Docs, about: aboutProse,
			Purpose: "Descriptions that came back. The marks that came with them are changes of their own."},
		{Kind: OverrideUnmatched, Severity: Behaviour, about: aboutRemoval,
			Purpose: "An override that matches nothing. It calls for no release. `generate` stops on one of yours. A " +
				"built-in one shows only if it matched the old documents."},
	}},
	{"Resources and functions", []Rule{
		{Kind: ResourceRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A resource that is gone."},
		{Kind: ResourceAdded, Severity: Additive, about: aboutAddition,
			Purpose: "A new resource."},
		{Kind: ResourceRenamed, Severity: Breaking, about: aboutName, Exception: oldNameKept,
			Purpose: "A new name for the same collection."},
		{Kind: FunctionRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A function that is gone."},
		{Kind: FunctionAdded, Severity: Additive, about: aboutAddition,
			Purpose: "A new function."},
		{Kind: FunctionRenamed, Severity: Breaking, about: aboutName, Exception: oldNameKept,
			Purpose: "A new name for the same call."},
		{Kind: SignatureChanged, Severity: Breaking, about: aboutType,
			Purpose: "A function that gains its first argument or loses its last."},
		{Kind: FormerNameRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A name that was kept after a rename, or a state alias, that is gone."},
		{Kind: SymbolRenamed, Severity: Breaking, about: aboutName,
			Purpose: "A name that changes in one language alone, or a helper such as `WidgetArgs` " +
				"that is renamed in a clash."},
		{Kind: IDFormatChanged, Severity: Breaking, about: aboutID,
			Purpose: "Ids of another form. The names of the parameters do not count."},
		{Kind: ImportRemoved, Severity: Breaking, about: aboutID,
			Purpose: "A short form that import no longer takes."},
		{Kind: UpdateRemoved, Severity: Breaking, about: aboutCalls,
			Purpose: "A resource that can no longer be updated in place."},
		{Kind: UpdateAdded, Severity: Additive, about: aboutCalls,
			Purpose: "A resource that can now be updated."},
		{Kind: CallChanged, Severity: Behaviour, about: aboutCalls,
			Purpose: "Any difference in a request or in how its answer is read, or a call that comes or goes."},
		{Kind: DeletionPolicyChanged, Severity: Behaviour, about: aboutDeletionPolicy,
			Purpose: "Another deletion policy for a program that sets none."},
		{Kind: DataProtectionLost, Severity: Behaviour, about: aboutHoldsData,
			Purpose: "A resource that no longer counts as holding data, so that nothing stops its replacement."},
		{Kind: DataProtectionGained, Severity: Behaviour, about: aboutHoldsData,
			Purpose: "A resource that now counts as holding data, so that it is replaced only under " +
				"the policy DELETE."},
		{Kind: LifecycleChanged, Severity: Behaviour, about: aboutCalls,
			Purpose: "Any other difference in how a resource is managed, such as further reads, steps before a " +
				"delete, or when it counts as gone."},
	}},
	{"Properties", []Rule{
		{Kind: PropertyRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A property that is gone."},
		{Kind: PropertyAdded, Severity: Additive, about: aboutAddition,
			Purpose: "An optional input, any output, or a required input inside a new optional one."},
		{Kind: RequiredInputAdded, Severity: Breaking, about: aboutAddition,
			Purpose: "A new input that a program has to set."},
		{Kind: PropertyRenamed, Severity: Breaking, about: aboutName, Exception: oldNameKept,
			Purpose: "A new name for the same wire name."},
		{Kind: WireChanged, Severity: Behaviour, about: aboutCalls,
			Purpose: "The same name for another wire name, or for none."},
		{Kind: InputNowRequired, Severity: Breaking, about: aboutRequired,
			Purpose: "An input that a program now has to set."},
		{Kind: InputNowOptional, Severity: Additive, about: aboutRequired,
			Purpose: "An input that a program may now leave out."},
		{Kind: OutputNowOptional, Severity: Breaking, about: aboutRequired,
			Purpose: "An output that may now be absent. A nested type serves both directions, so this includes a " +
				"nested input that becomes optional."},
		{Kind: OutputNowPresent, Severity: Additive, about: aboutRequired,
			Purpose: "An output that is now always there."},
		{Kind: NowOutputOnly, Severity: Breaking, about: aboutOutput,
			Purpose: "An input that can no longer be set."},
		{Kind: NowSettable, Severity: Additive, about: aboutOutput,
			Purpose: "An output that can now be set."},
		{Kind: NowReplaces, Severity: Breaking, about: aboutImmutable,
			Purpose: "An input whose change now destroys and recreates the resource."},
		{Kind: NoLongerReplaces, Severity: Additive, about: aboutImmutable,
			Purpose: "An input that can now change in place."},
		{Kind: NowCreateOnly, Severity: Behaviour, about: aboutImmutable,
			Purpose: "An input whose change now fails the preview."},
		{Kind: NoLongerCreateOnly, Severity: Additive, about: aboutImmutable,
			Purpose: "An input whose change failed the preview, and is now made in place."},
		{Kind: SecretLost, Severity: Behaviour, about: aboutSecret,
			Purpose: "A value that will now show in state and logs."},
		{Kind: SecretGained, Severity: Behaviour, about: aboutSecret,
			Purpose: "A value that is now encrypted."},
		{Kind: DefaultChanged, Severity: Behaviour, about: aboutDefault,
			Exception: Exception{Breaking, "if the new value replaces existing resources"},
			Purpose: "A default, provider setting or generated name that comes, goes or changes. A default applies " +
				"only to a new resource, except in a Pulumi schema."},
		{Kind: ConstraintChanged, Severity: Behaviour, about: aboutConstraint,
			Purpose: "A new pattern, or other limits on a generated name. The model holds no other bounds."},
		{Kind: ReadBackChanged, Severity: Behaviour, about: aboutReadBack,
			Purpose: "A property that the API starts or stops returning, so that its drift starts or stops showing."},
		{Kind: HandlingChanged, Severity: Behaviour, about: aboutHandling,
			Purpose: "Any other difference in how the provider treats a property, such as how it " +
				"expands a short value."},
	}},
	{"Types", []Rule{
		{Kind: TypeChanged, Severity: Breaking, about: aboutType,
			Exception: Exception{Additive, "if an argument now takes anything"},
			Purpose:   "Another type, element type, or list or map shape."},
		{Kind: EncodingChanged, Severity: Behaviour, about: aboutEncoding,
			Purpose: "The same type with another form on the wire, such as a new format or another " +
				"way to pick a union's variant."},
		{Kind: TypeRenamed, Severity: Breaking, about: aboutName, Exception: oldNameKept,
			Purpose: "A new name for an object or enum type, unless it follows from another rename."},
		{Kind: VariantRemoved, Severity: Breaking, about: aboutRemoval,
			Exception: Exception{Additive, "if it is not an input"},
			Purpose:   "A union with one type fewer."},
		{Kind: VariantAdded, Severity: Breaking, about: aboutAddition,
			Exception: Exception{Additive, "if it is not an output"},
			Purpose:   "A union with one type more."},
		{Kind: EnumRemoved, Severity: Breaking, about: aboutType,
			Purpose: "An enum that is now a plain string, so its constants are gone."},
		{Kind: EnumAdded, Severity: Additive, about: aboutType,
			Purpose: "A string that now has constants. It still takes any string."},
		{Kind: EnumClosed, Severity: Breaking, about: aboutType,
			Purpose: "An input that now takes only its enum's values. Only a Pulumi schema can say this."},
		{Kind: EnumValueRemoved, Severity: Breaking, about: aboutRemoval,
			Purpose: "A constant that is gone."},
		{Kind: EnumValueAdded, Severity: Additive, about: aboutAddition,
			Exception: Exception{Behaviour, "if it is not an input"},
			Purpose:   "A new constant."},
		{Kind: EnumValueRenamed, Severity: Breaking, about: aboutName,
			Purpose: "A new name for the constant of the same value."},
	}},
	{"Anything", []Rule{
		{Kind: Deprecated, Severity: Deprecation, about: aboutDeprecation,
			Purpose: "A module, resource, function, property or enum value that is now deprecated."},
		{Kind: Undeprecated, Severity: Deprecation, about: aboutDeprecation,
			Purpose: "One that is no longer deprecated."},
		{Kind: DescriptionChanged, Severity: Docs, about: aboutProse,
			Purpose: "A changed description. The report has a word diff if the old text is available, and " +
				"neither has over 5,000 words."},
		{Kind: ExampleChanged, Severity: Docs, about: aboutProse,
			Purpose: "Other examples, for a resource with no other change."},
	}},
}

var rules = func() map[Kind]Rule {
	byKind := map[Kind]Rule{}
	for _, section := range Catalogue {
		for _, rule := range section.Rules {
			byKind[rule.Kind] = rule
		}
	}
	return byKind
}()
