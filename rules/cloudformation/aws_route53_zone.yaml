Version: 1
ResourceType: {From: aws_route53_zone, To: AWS::Route53::HostedZone}
Properties:
  name: Name
  comment: {To: HostedZoneConfig.Comment, Default: Managed by Terraform}
  enable_accelerated_recovery: HostedZoneFeatures.EnableAcceleratedRecovery
  vpc: {To: VPCs, Type: List, Schema: {vpc_id: VPCId}, Set: {VPCRegion: 'first(block.vpc_region, region)'}}
  force_destroy: {Harmless: 'it only lets Terraform delete a zone that holds records, which CloudFormation refuses'}
  tags: {To: HostedZoneTags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  zone_id: {Value: ref()}
  name_servers: {Value: 'given(self.vpc) ? unsupported("CloudFormation gives no name servers for a private zone") : att("NameServers")'}
  arn: {Value: '"arn:${partition}:route53:::hostedzone/${ref()}"'}
