Version: 1
Draft: true
ResourceType: {From: aws_route_table, To: AWS::EC2::RouteTable}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
Attributes:
  id: {Value: ref()}
# Unmapped: propagating_vgws, route
