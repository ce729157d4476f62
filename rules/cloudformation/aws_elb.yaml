Version: 1
ResourceType: {From: aws_elb, To: AWS::ElasticLoadBalancing::LoadBalancer}
Properties:
  internal: {To: Scheme, Default: false, Value: 'value ? "internal" : null'}
  availability_zones: {To: AvailabilityZones, Unpinned: it follows from the subnets}
  subnets: Subnets
  security_groups: SecurityGroups
  instances: {To: Instances, Unpinned: it may only show what other resources have set}
  cross_zone_load_balancing: {To: CrossZone, Default: true}
  idle_timeout: {To: ConnectionSettings.IdleTimeout, Default: 60}
  connection_draining: {To: ConnectionDrainingPolicy.Enabled, Default: false}
  connection_draining_timeout: {To: ConnectionDrainingPolicy.Timeout, ZeroIsUnset: true, Default: 300}
  desync_mitigation_mode: {Default: defensive, Only: [defensive], Harmless: it is the default mode}
  source_security_group: {Rewritten: true, Harmless: 'the provider never sends it, and reads back the group that the service chose'}
  access_logs:
    To: AccessLoggingPolicy
    Type: Map
    Schema:
      enabled: {To: Enabled, Default: true}
      bucket: S3BucketName
      bucket_prefix: S3BucketPrefix
      interval: {To: EmitInterval, Default: 60}
  health_check:
    To: HealthCheck
    Type: Map
    Schema:
      healthy_threshold: HealthyThreshold
      unhealthy_threshold: UnhealthyThreshold
      interval: Interval
      target: Target
      timeout: Timeout
  listener:
    To: Listeners
    Type: List
    Schema:
      instance_port: InstancePort
      instance_protocol: {To: InstanceProtocol, Value: 'upper(value)', Respelled: 'lower(value)'}
      lb_port: LoadBalancerPort
      lb_protocol: {To: Protocol, Value: 'upper(value)', Respelled: 'lower(value)'}
      ssl_certificate_id: SSLCertificateId
  tags: {To: Tags, Handler: tags_dict_to_list}
Set:
  LoadBalancerName: 'given(self.name_prefix) ? unique_name(self.name_prefix) : self.name'
Attributes:
  id: {Value: ref()}
  name: {Value: ref()}
  dns_name: DNSName
  zone_id: CanonicalHostedZoneNameID
  source_security_group: {Value: '"${att("SourceSecurityGroup.OwnerAlias")}/${att("SourceSecurityGroup.GroupName")}"'}
  arn: {Value: '"arn:${partition}:elasticloadbalancing:${region}:${account}:loadbalancer/${ref()}"'}
Checked: source
