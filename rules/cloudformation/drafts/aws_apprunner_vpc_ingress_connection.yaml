Version: 1
Draft: true
ResourceType: {From: aws_apprunner_vpc_ingress_connection, To: AWS::AppRunner::VpcIngressConnection}
Properties:
  ingress_vpc_configuration:
    To: IngressVpcConfiguration
    Type: Map
    Schema:
      vpc_endpoint_id: VpcEndpointId
      vpc_id: VpcId
  name: VpcIngressConnectionName
  service_arn: ServiceArn
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: VpcIngressConnectionArn
  domain_name: DomainName
  id: {Value: ref()}
  status: Status
