Version: 1
ResourceType: {From: aws_default_network_acl, To: Custom::DefaultNetworkAcl}
# The helper empties the ACL, and its entries are then resources of the stack.
Like: aws_network_acl
Helper:
  Kind: defaults
  Allow:
    - {Actions: [ec2:DescribeNetworkAcls], On: '"*"'}
    - {Actions: [ec2:DeleteNetworkAclEntry], On: '"arn:${partition}:ec2:${region}:${account}:network-acl/${self.default_network_acl_id}"'}
Let:
  arn: '"arn:${partition}:ec2:${region}:${account}:network-acl/${ref()}"'
Constants: {Takes: NetworkAcl}
Properties:
  default_network_acl_id: Id
  vpc_id: {}
  tags: {}
Set:
  Exists: 'imported ? true : null'
Resources:
  Tags:
    Type: Custom::Tags
    When: given(self.tags)
    Constants: {Service: ec2, Add: create_tags, Remove: delete_tags, Stay: true}
    Set: {Target.Resources: '[ref()]', Tags: pairs(self.tags)}
    Helper:
      Kind: tags
      Allow:
        - {Actions: [ec2:CreateTags, ec2:DeleteTags], On: arn}
Checks:
  - When: 'imported ? length(ingress) + length(egress) > 0 : false'
    Error: its entries exist and are not imported, so the final template would fail as it makes them again; keep it in Terraform with an `import` constraint
  - When: 'peer_type(self.default_network_acl_id) != "aws_vpc"'
    Code: differs
    Warning: the ACL keeps any tags that it has, and loses its entries when the stack is deleted, after which it lets nothing through; Terraform removes those tags, and leaves the entries
Attributes:
  vpc_id: VpcId
