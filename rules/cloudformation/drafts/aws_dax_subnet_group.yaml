Version: 1
Draft: true
ResourceType: {From: aws_dax_subnet_group, To: AWS::DAX::SubnetGroup}
Properties:
  description: Description
  name: SubnetGroupName
  subnet_ids: SubnetIds
Attributes:
  id: {Value: ref()}
