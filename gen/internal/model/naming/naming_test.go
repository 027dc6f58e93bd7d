package naming

import (
	"slices"
	"testing"

	"github.com/discogen/discogen/gen/internal/model"
)

func TestSplit(t *testing.T) {
	speller := NewSpeller([]string{"PaaS"}, nil)
	for name, want := range map[string]string{
		"ipAddress": "ip_address", "IPAddress": "ip_address", "natIP": "nat_ip", "externalIPs": "external_ips",
		"IPv4Range": "ipv4_range", "gatewayIPv4": "gateway_ipv4", "saaS": "saas", "SaaSType": "saas_type",
		"myPaaSPlan":     "my_paas_plan",
		"oauth2ClientId": "oauth2_client_id", "hl7V2Stores": "hl7_v2_stores",
		"enableK8sBetaApis": "enable_k8s_beta_apis",
		"SHA256Hash":        "sha256_hash", "sizeGiB": "size_gib", "HTTPSHealthCheck": "https_health_check",
		"principal_subject": "principal_subject", "end-date": "end_date", "@type": "type", "$comment": "comment",
		"V5P": "v5p", "IPV4_ONLY": "ipv4_only", "30fps": "30fps", "größe": "gr_e", "": "", "__": "",
	} {
		if got := speller.Split(name).Snake(); got != want {
			t.Errorf("%q splits into %q, want %q", name, got, want)
		}
	}
}

func TestSingular(t *testing.T) {
	speller := NewSpeller(nil, map[string]string{"geese": "goose"})
	for plural, want := range map[string]string{
		"addresses": "address", "policies": "policy", "indexes": "index", "indices": "index", "databases": "database",
		"statuses": "status", "status": "status", "aliases": "alias", "caches": "cache", "batches": "batch",
		"keys":     "key",
		"metadata": "metadata", "cors": "cors", "timeSeries": "timeSeries", "apis": "api", "licenses": "license",
		"ragCorpora": "ragCorpus", "access": "access", "wildGeese": "wildGoose",
	} {
		if got := speller.Singular(speller.Split(plural)).Camel(); got != want {
			t.Errorf("one of %s is %s, want %s", plural, got, want)
		}
	}
	for singular, want := range map[string]string{
		"wildGoose": "wildGeese", "policy": "policies", "key": "keys", "address": "addresses", "index": "indexes",
		"status": "statuses", "settings": "settings", "cache": "caches", "rule": "rules",
	} {
		if got := speller.Plural(speller.Split(singular)).Camel(); got != want {
			t.Errorf("the plural of %s is %s, want %s", singular, got, want)
		}
	}
}

func TestSchemaNameIsEvidenceOfTheSingular(t *testing.T) {
	speller := NewSpeller(nil, nil)
	for _, c := range [][3]string{
		{"niches", "GoogleCloudV1Niche", "Niche"},
		{"targetservers", "GoogleCloudV1TargetServer", "TargetServer"},
		{"userCreds", "UserCreds", "UserCreds"},
		{"instances", "DatabaseInstance", "Instance"},
		{"feeds", "Something", "Feed"},
	} {
		if got := speller.SingularOf(speller.Split(c[0]), c[1]).Pascal(); got != c[2] {
			t.Errorf("one of %s, which are %s, is %s; want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestTableIgnoresCaseAndKeepsHelpersFree(t *testing.T) {
	table, helpers := NewTable(0), []model.Helper{{Suffix: "Map"}}
	var got []string
	for _, wanted := range []string{"HttpCheck", "HTTPCheck", "httpcheck", "HttpCheckMap", "Route"} {
		name, _ := table.Claim(wanted, wanted, "Type", helpers...)
		got = append(got, name)
	}
	want := []string{"HttpCheck", "HTTPCheckType", "httpcheckType2", "HttpCheckMapType", "Route"}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if _, rival := table.Claim("newcomer", "ROUTEMAP", "Type"); rival != "Route" {
		t.Errorf("the rival is %q, want Route", rival)
	}
}

func TestMembersThatALanguageNeedsTakeAnUnderscore(t *testing.T) {
	for name, want := range map[string]string{
		"elementType": "ElementType_ element_type", "uRN": "URN_ u_rn",
		"toStringOutput": "ToStringOutput_ to_string_output",
		"totalOutput":    "TotalOutput total_output", "from": "From from_", "self": "Self self_",
	} {
		if got := Go(name) + " " + Python(NewSpeller(nil, nil).Split(name)); got != want {
			t.Errorf("%s is spelt %s, want %s", name, got, want)
		}
	}
}
