Version: 1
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
  tags: {To: Tags, Handler: tags_dict_to_list}
  name: Name
  port: Port
  protocol: Protocol
Set:
  ServiceIdentifier: first(self.service_identifier, self.service_arn)
Attributes:
  id: {Value: '"${att("ServiceId")}/${att("Id")}"'}
  arn: Arn
  listener_id: Id
  service_arn: ServiceArn
  service_identifier: ServiceId
