package template

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

// Deployed stacks depend on these ids. A failure is a fault in the code, never in the table.
func TestLogicalIDsArePinned(t *testing.T) {
	for _, c := range []struct{ address, part, want string }{
		{"aws_vpc.main", "", "VpcMainJRQRJIQUNS"},
		{"module.net.aws_subnet.a[0]", "", "NetSubnetA0GEEYKYAEZC"},
		{`module.app["eu.west"].module.db[1].alicloud_db_instance.this["a\"].b"]`, "", "AppEuWestDb1DbInstanceThisABGAERJOSASJ"},
		{"aws_internet_gateway.gw", "attachment", "InternetGatewayGwAttachmentFSGOGNRQQE"},
		{"aws_s3_bucket.my-logs", "", "S3BucketMyLogsUUMJZYREGR"},
		{"data.alicloud_zones.all", "", "DataZonesAllXVPZESRDSQ"},
		{"module.module.openstack_compute_instance_v2.module", "", "ModuleComputeInstanceV2ModuleNPBBZLQGCM"},
		{"module.my_net", "", "MyNetZCOJKCXVUG"},
		{"var.db_password", "", "VarDbPasswordWEJLBWDLOS"},
		{`aws_vpc.网络["é"]`, "", "VpcTTVJODYIFP"},
		{"module._1.aws_vpc.a", "", "R1VpcAWQUXAKZMXY"},
		{"", "", "RSTTOJUMJIO"},
		{"aws_vpc." + strings.Repeat("x", 300), "", "VpcX" + strings.Repeat("x", 196) + "GCAYJEQLRE"},
	} {
		if got := LogicalID(c.address, c.part); got != c.want {
			t.Errorf("LogicalID(%q, %q) = %s, want %s", c.address, c.part, got, c.want)
		}
	}
}

func TestLogicalIDsAreDistinctAndIndependent(t *testing.T) {
	type source struct{ address, part string }
	valid := regexp.MustCompile(`^[A-Za-z][A-Za-z0-9]{10,254}$`)
	keys := pieced("a", "A", "b", "0", "-", "_", ".", " ", `"`, "]", "é", "è", "网", strings.Repeat("x", 300))
	sources := rapid.Custom(func(t *rapid.T) source {
		module := rapid.SampledFrom([]string{"", "module.a.", "module.A.", "module.a[0].", `module.a["0"].`}).Draw(t, "module")
		name := rapid.SampledFrom([]string{"aws_vpc.a_b", "aws_vpc.a-b", "aws_vpc_a.b", "alicloud_vpc.a_b"}).Draw(t, "name")
		return source{module + name + "[" + strconv.Quote(keys.Draw(t, "key")) + "]", pieced("a", "-").Draw(t, "part")}
	})
	owners := map[string]source{}
	rapid.Check(t, func(t *rapid.T) {
		batch := rapid.SliceOfN(sources, 1, 20).Draw(t, "sources")
		for _, s := range batch {
			id := LogicalID(s.address, s.part)
			if owner, taken := owners[id]; !valid.MatchString(id) || taken && owner != s {
				t.Fatalf("the id %s of %q is not valid, or belongs to %q", id, s, owner)
			}
			owners[id] = s
		}
	})
	for id, s := range owners {
		if again := LogicalID(s.address, s.part); again != id {
			t.Errorf("%q had the id %s, and in another order %s", s, id, again)
		}
	}
	if LogicalID("aws_vpc.a", "B") == LogicalID("aws_vpc.aB", "") {
		t.Error("the part runs into the address")
	}
}

func TestName(t *testing.T) {
	for text, want := range map[string]string{"db_password": "DbPassword", "vpcID": "VpcID", "2nd-az": "2ndAz", "网络": "", "": ""} {
		if got := Name(text); got != want {
			t.Errorf("Name(%q) = %q, want %q", text, got, want)
		}
	}
}
