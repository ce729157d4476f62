Version: 1
Draft: true
ResourceType: {From: aws_athena_capacity_reservation, To: AWS::Athena::CapacityReservation}
Properties:
  name: Name
  tags: {To: Tags, Handler: tags_dict_to_list}
  target_dpus: TargetDpus
Attributes:
  allocated_dpus: AllocatedDpus
  arn: Arn
  status: Status
