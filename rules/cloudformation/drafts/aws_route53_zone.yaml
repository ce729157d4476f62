Version: 1
Draft: true
ResourceType: {From: aws_route53_zone, To: AWS::Route53::HostedZone}
Properties:
  name: Name
  tags: {To: HostedZoneTags, Handler: tags_dict_to_list}
  vpc:
    To: VPCs
    Type: List
    Schema:
      vpc_id: VPCId
      vpc_region: VPCRegion
Attributes:
  name_servers: NameServers
# Unmapped: comment, delegation_set_id, enable_accelerated_recovery, force_destroy
