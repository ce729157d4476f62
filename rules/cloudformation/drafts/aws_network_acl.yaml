Version: 1
Draft: true
ResourceType: {From: aws_network_acl, To: AWS::EC2::NetworkAcl}
Properties:
  tags: {To: Tags, Handler: tags_dict_to_list}
  vpc_id: VpcId
# Unmapped: egress, ingress, subnet_ids
