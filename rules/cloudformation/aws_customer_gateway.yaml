Version: 1
ResourceType: {From: aws_customer_gateway, To: AWS::EC2::CustomerGateway}
Properties:
  type: Type
  ip_address: IpAddress
  bgp_asn: BgpAsn
  bgp_asn_extended: BgpAsnExtended
  certificate_arn: CertificateArn
  device_name: DeviceName
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  id: {Value: ref()}
  arn: {Value: '"arn:${partition}:ec2:${region}:${account}:customer-gateway/${ref()}"'}
