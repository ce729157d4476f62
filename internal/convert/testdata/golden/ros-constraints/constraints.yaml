constraints:
  - {scope: resource, operator: equals, target: alicloud_vpc.main, property: Description, value: null}
  - {scope: resource, operator: equals, target: alicloud_vpc, property: "Tags[Team]", value: platform}
  - {scope: resource, operator: add, target: alicloud_vpc.main, property: Tags, value: [{Key: Cost, Value: shared}]}
  - {scope: resource, operator: remove, target: alicloud_vpc.main, property: Tags, value: [{Key: Scratch, Value: "yes"}]}
  - {scope: resource, operator: equals, target: alicloud_security_group.web, property: VpcId, value: "alicloud_vpc.main#VpcId"}
  - {scope: output, operator: add, name: Router, ref: "alicloud_vpc.main#VRouterId"}
  - {scope: output, operator: add, name: Owner, value: platform}
