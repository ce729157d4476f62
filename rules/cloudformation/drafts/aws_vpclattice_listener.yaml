Version: 1
Draft: true
ResourceType: {From: aws_vpclattice_listener, To: AWS::VpcLattice::Listener}
Properties:
  default_action:
    To: DefaultAction
    Type: Map
    Schema:
      fixed_response:
        To: FixedResponse
        Type: Map
        Schema:
          status_code: StatusCode
      forward:
        To: Forward
        Type: Map
        Schema:
          target_groups:
            To: TargetGroups
            Type: List
            Schema:
              target_group_identifier: TargetGroupIdentifier
              weight: {To: Weight, Default: 100}
  name: Name
  port: Port
  protocol: Protocol
  service_identifier: ServiceIdentifier
  tags: {To: Tags, Handler: tags_dict_to_list}
Attributes:
  arn: Arn
  service_arn: ServiceArn
# Unmapped: service_arn
