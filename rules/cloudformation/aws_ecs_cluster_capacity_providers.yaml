Version: 1
ResourceType: {From: aws_ecs_cluster_capacity_providers, To: AWS::ECS::ClusterCapacityProviderAssociations}
Properties:
  cluster_name: Cluster
  capacity_providers: CapacityProviders
Set:
  DefaultCapacityProviderStrategy: >-
    given(self.default_capacity_provider_strategy) ? [for s in self.default_capacity_provider_strategy : {CapacityProvider =
    s.capacity_provider, Base = s.base, Weight = s.weight}] : keep([])
Attributes:
  id: {Value: self.cluster_name}
Checked:
  Against: requests
  Differences:
    - Written: [Base=0, Weight=0]
      Reason: the provider leaves a zero out, and the service takes that for zero
