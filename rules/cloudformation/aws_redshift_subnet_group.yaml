Version: 1
ResourceType: {From: aws_redshift_subnet_group, To: AWS::Redshift::ClusterSubnetGroup}
Properties:
  name: {Rewritten: true, Harmless: references to the group follow its new name, Warning: "CloudFormation names this group itself; change whatever spells the name out instead of referring to it"}
  description: {To: Description, Default: Managed by Terraform}
  subnet_ids: SubnetIds
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  arn: {Value: '"arn:${partition}:redshift:${region}:${account}:subnetgroup:${ref()}"'}
