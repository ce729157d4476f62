Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_metering_policy_entry, To: AWS::EC2::TransitGatewayMeteringPolicyEntry}
Properties:
  destination_cidr_block: DestinationCidrBlock
  destination_port_range: DestinationPortRange
  destination_transit_gateway_attachment_id: DestinationTransitGatewayAttachmentId
  destination_transit_gateway_attachment_type: DestinationTransitGatewayAttachmentType
  metered_account: MeteredAccount
  policy_rule_number: PolicyRuleNumber
  protocol: Protocol
  source_cidr_block: SourceCidrBlock
  source_port_range: SourcePortRange
  source_transit_gateway_attachment_id: SourceTransitGatewayAttachmentId
  source_transit_gateway_attachment_type: SourceTransitGatewayAttachmentType
  transit_gateway_metering_policy_id: TransitGatewayMeteringPolicyId
