Version: 1
Draft: true
ResourceType: {From: aws_ec2_transit_gateway_metering_policy, To: AWS::EC2::TransitGatewayMeteringPolicy}
Properties:
  middlebox_attachment_ids: MiddleboxAttachmentIds
  tags: {To: Tags, Handler: tags_dict_to_list}
  transit_gateway_id: TransitGatewayId
Attributes:
  transit_gateway_metering_policy_id: TransitGatewayMeteringPolicyId
