output "subnet_ids" {
  value = [for subnet in aws_subnet.private : subnet.id]
}

output "subnet_arns" {
  value = [for subnet in aws_subnet.private : subnet.arn]
}

output "security_group_id" {
  value = module.function_security_group.id
}
