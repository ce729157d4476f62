Version: 1
Draft: true
ResourceType: {From: aws_batch_scheduling_policy, To: AWS::Batch::SchedulingPolicy}
Properties:
  fair_share_policy:
    To: FairsharePolicy
    Type: Map
    Schema:
      compute_reservation: ComputeReservation
      share_decay_seconds: ShareDecaySeconds
      share_distribution:
        To: ShareDistribution
        Type: List
        Schema:
          share_identifier: ShareIdentifier
          weight_factor: WeightFactor
  name: Name
  tags: Tags
Attributes:
  arn: Arn
  id: {Value: ref()}
