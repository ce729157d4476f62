Version: 1
Draft: true
ResourceType: {From: aws_customer_gateway, To: AWS::EC2::CustomerGateway}
Properties:
  bgp_asn: BgpAsn
  bgp_asn_extended: BgpAsnExtended
  certificate_arn: CertificateArn
  device_name: DeviceName
  ip_address: IpAddress
  tags: {To: Tags, Handler: tags_dict_to_list}
  type: Type
Attributes:
  id: {Value: ref()}
