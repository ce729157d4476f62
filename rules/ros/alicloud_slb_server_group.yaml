Version: 1
ResourceType: {From: alicloud_slb_server_group, To: ALIYUN::SLB::VServerGroup}
Checked: source
Properties:
  load_balancer_id: LoadBalancerId
  name: {To: VServerGroupName, Default: tf-server-group}
  tags: {To: Tags, Handler: tags_dict_to_list}
  delete_protection_validation: {OnDelete: "Terraform refuses to delete this from a protected load balancer, and the stack does not; give it a Retain policy or protect the stack"}
Set:
  BackendServers: >-
    flatten([for s in self.servers : [for id in s.server_ids :
    {ServerId = id, Port = s.port, Weight = first(s.weight, 100), Type = first(s.type, "ecs")}]])
Attributes:
  id: VServerGroupId
