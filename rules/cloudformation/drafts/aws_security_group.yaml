Version: 1
Draft: true
ResourceType: {From: aws_security_group, To: AWS::EC2::SecurityGroup}
Properties:
  description: GroupDescription
  name: GroupName
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  vpc_id: VpcId
# Unmapped: egress, ingress, name_prefix, revoke_rules_on_delete
