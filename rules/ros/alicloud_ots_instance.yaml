Version: 1
ResourceType: {From: alicloud_ots_instance, To: ALIYUN::OTS::InstanceV2}
Properties:
  name: InstanceName
  description: InstanceDescription
  resource_group_id: ResourceGroupId
  tags: {To: Tags, Handler: tags_dict_to_list}
  instance_type: {To: ClusterType, Default: HighPerformance, Values: {HighPerformance: SSD, Capacity: HYBRID}}
  network_type_acl: {To: NetworkTypeACL, Default: [VPC, CLASSIC, INTERNET]}
  network_source_acl: {To: NetworkSourceACL, Default: [TRUST_PROXY]}
Cases:
  - When: given(self.accessed_by)
    To: ALIYUN::OTS::Instance
    Properties:
      description: Description
      accessed_by: {To: Network, Values: {Any: NORMAL, Vpc: VPC, ConsoleOrVpc: VPC_CONSOLE}}
      network_type_acl: {Unsupported: ROS takes either this or accessed_by}
      network_source_acl: {Unsupported: ROS takes either this or accessed_by}
      resource_group_id: {Unsupported: ROS takes either this or accessed_by}
Attributes:
  id: InstanceName
Checked: source
