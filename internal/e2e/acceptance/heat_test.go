package acceptance

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/stackferry/stackferry/internal/e2e/testenv"
	"github.com/stackferry/stackferry/internal/report"
)

func TestOpenStackCluster(t *testing.T) {
	cluster := testenv.Shared(t, "corpus", "openstack", "cluster")
	for name, args := range map[string][]string{"source": nil, "plan": {"--plan", filepath.Join(cluster, "plan.json")}} {
		t.Run(name, func(t *testing.T) {
			r := run(t, append([]string{"--repo", filepath.Join(cluster, "src")}, args...)...).complete()
			if len(r.Resources) != 32 {
				t.Errorf("%d instances are listed; the plan has 32", len(r.Resources))
			}
			for _, listed := range r.Resources {
				if listed.Status != report.Converted && listed.Status != report.Folded {
					t.Errorf("%s is %s", listed.Address, listed.Status)
				}
			}
			for i := range 3 {
				// The plan holds only a hash of this text.
				server := fmt.Sprintf("module.nodes.openstack_compute_instance_v2.this[%d]", i)
				r.has(server, "properties.user_data", fmt.Sprintf(
					`{'str_replace':{'params':{'${Name}':{'get_param':'Name'}},'template':'#cloud-config\nhostname: ${Name}-node-%d\npackages: [nginx]\n'}}`, i))
				r.has(server, "properties.user_data_format", "'RAW'")
				r.has(fmt.Sprintf("openstack_lb_member_v2.http[%d]", i), "properties.address",
					fmt.Sprintf("{'get_attr':['module.nodes.openstack_networking_port_v2.this[%d]','fixed_ips',0,'ip_address']}", i))
			}
			// As a resource of its own, the rule for any protocol would allow only tcp.
			r.has("openstack_networking_secgroup_v2.peers", "properties.rules", "[{'direction':'ingress','ethertype':'IPv4','remote_mode':'remote_group_id'}]")
			r.has("openstack_networking_floatingip_associate_v2.admin", "properties.floatingip_id", "{'get_resource':'openstack_networking_floatingip_v2.admin'}")
			testenv.Validate(t, "heat", r.path())
		})
	}
}
