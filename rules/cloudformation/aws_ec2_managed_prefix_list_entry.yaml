Version: 1
ResourceType: {From: aws_ec2_managed_prefix_list_entry}
Fold:
  - {Into: self.prefix_list_id, Type: aws_ec2_managed_prefix_list, Set: {Entries: '[{Cidr = self.cidr, Description = self.description}]'}}
Attributes:
  id: {Value: '"${self.prefix_list_id},${self.cidr}"'}
